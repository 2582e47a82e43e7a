import { toast } from "#web/ui/toast.tsx";

/** Offers a link through the share sheet, else the clipboard, else on screen: plain http has neither. */
export async function shareLink(url: string, title: string): Promise<void> {
  try {
    if (navigator.share) return await navigator.share({ title, url });
    await navigator.clipboard.writeText(url);
    toast("Link copied.");
  } catch (fault) {
    if (fault instanceof DOMException && fault.name === "AbortError") return;
    prompt("Copy this link:", url);
  }
}
