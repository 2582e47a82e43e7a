import "./styles/base.css";
import { Route, Router } from "@solidjs/router";
import { lazy } from "solid-js";
import { render } from "solid-js/web";
import { watchForInstall } from "./app/install.ts";
import { Lost } from "./app/lost.tsx";
import { precacheInTurn } from "./app/precache.ts";
import { Shell } from "./app/shell.tsx";
import Play from "./screens/play.tsx";
import { keepFocus } from "./ui/behaviour/focus.ts";

const root = document.getElementById("app");
if (!root) throw new Error("The page has no #app");

render(
  () => (
    <Router root={Shell}>
      <Route path="/" component={lazy(() => import("./screens/home.tsx"))} />
      <Route path="/new/:game" component={lazy(() => import("./screens/new-game.tsx"))} />
      <Route path="/solo/:game" component={lazy(() => import("./screens/solo.tsx"))} />
      <Route path="/play/:game/:id" component={Play} />
      <Route path="/seat/:game/:id" component={lazy(() => import("./screens/open-seat.tsx"))} />
      <Route path="/join" component={lazy(() => import("./screens/join/join.tsx"))} />
      <Route path="/move" component={lazy(() => import("./screens/move/move.tsx"))} />
      <Route path="/import" component={lazy(() => import("./screens/import/import.tsx"))} />
      <Route path="/import/:id" component={lazy(() => import("./screens/import/imported.tsx"))} />
      <Route path="/workshop" component={lazy(() => import("./workshop/workshop.tsx"))} />
      <Route path="/templates/:game" component={lazy(() => import("./workshop/templates.tsx"))} />
      <Route path="/scenario" component={lazy(() => import("./workshop/scenario-page.tsx"))} />
      <Route path="/lab" component={lazy(() => import("./workshop/lab/lab.tsx"))} />
      <Route path="*" component={() => <Lost title="No such page" />} />
    </Router>
  ),
  root,
);
keepFocus();
watchForInstall();
precacheInTurn();
