import { onCleanup } from "solid-js";

/**
 * A browser that translates a page swaps each text node for a <font>. Solid goes on writing `data` to the node
 * that it made, or to whatever is now in its place, and nobody would see that. This makes either write put the
 * node back with its new words, which the browser then translates afresh.
 */
export function keepUpWhenTranslated(root: Element): void {
  function standIn(font: Element, text: Text): void {
    const data = {
      configurable: true,
      get: () => text.nodeValue,
      set(words: string) {
        Reflect.deleteProperty(text, "data");
        text.data = words;
        font.replaceWith(text);
      },
    };
    for (const node of [font, text]) Object.defineProperty(node, "data", data);
  }
  const observer = new MutationObserver((changes) => {
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected || target.nodeName === "FONT") continue;
      const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
      if (font instanceof Element) standIn(font, text);
    }
  });
  observer.observe(root, { subtree: true, childList: true });
  onCleanup(() => observer.disconnect());
}
