/** Resolves once what has been rendered so far is on screen. A hidden tab paints nothing, so it does not wait. */
export const painted = (): Promise<void> =>
  new Promise((resolve) => {
    const next = (): void => void setTimeout(resolve);
    if (document.hidden) next();
    else requestAnimationFrame(next);
  });
