/** A `ref` that ends the animations inside it at a touch. While one runs, the answer to a tap comes a frame later. */
export function endAnimationsOnTouch(element: HTMLElement): void {
  const end = (): void => {
    for (const animation of element.getAnimations({ subtree: true })) animation.finish();
  };
  element.addEventListener("pointerdown", end, { capture: true });
}
