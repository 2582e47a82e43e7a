// Back closes an open dialog instead of leaving the page. That takes a spare entry in the history. Nothing here
// ever removes the spare, which would race with links in the dialog: if it is not needed, Back passes over it.
let spare: string | undefined;

const onSpare = (): string | undefined => (history.state?.spare ? location.href : undefined);

export function catchBack(): void {
  if (!onSpare()) history.pushState({ ...history.state, spare: true }, "");
  spare = location.href;
}

spare = onSpare();
addEventListener("popstate", () => {
  const left = spare === location.href && !onSpare();
  spare = onSpare();
  if (!left) return;
  const open = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  if (open.length === 0) history.back();
  open.pop()?.close();
  if (open.length > 0) catchBack();
});
