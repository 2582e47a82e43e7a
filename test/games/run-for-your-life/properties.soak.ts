// The same tests as in `npm test`, which take many more seeds in a soak.
import "./map.test.ts";
import "./properties.test.ts";
