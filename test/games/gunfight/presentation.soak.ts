// The same checks on every sample, ten times as deep.
import "./presentation.test.ts";
