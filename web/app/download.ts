import { toast } from "#web/ui/toast.tsx";

/** Only an iPhone's or iPad's installed app has this. There a download opens a page with no way back. */
const isInstalledOnIos = (): boolean => "standalone" in navigator && navigator.standalone === true;

/** The share sheet has "Save to Files". It opens only just after a tap, which a slow export can outlast. */
function share(file: File): void {
  navigator.share({ files: [file] }).catch((fault: DOMException) => {
    if (fault.name === "AbortError") return;
    const words = fault.name === "NotAllowedError" ? "is ready" : "was not saved";
    toast(`${file.name} ${words}.`, "info", { label: "Save", act: () => share(file) });
  });
}

/** Hands the player a file. */
export function download(name: string, type: string, content: string | Blob): void {
  const file = new File([content], name, { type });
  if (isInstalledOnIos()) {
    share(file);
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
