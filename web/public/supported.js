// Not bundled, and in old syntax, because it is for browsers that cannot even parse the app.
// Each check is of something that the app uses, and that came with one of the versions named below.
if (
  !(
    "toSorted" in Array.prototype &&
    "CompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))")
  )
) {
  document.getElementById("too-old").hidden = false;
  document.getElementById("app").hidden = true;
}
