import { SchemaForm } from "#web/forms/schema-form.tsx";
import { withValue } from "#web/forms/with-value.ts";
import { PreferencesSchema, prefer, preferences } from "#web/storage/preferences.ts";
import type { MenuItem } from "./menu.tsx";

export const SETTINGS_ITEM: MenuItem = {
  id: "settings",
  title: "Settings",
  icon: "settings",
  panel: () => (
    <SchemaForm
      schema={PreferencesSchema}
      value={preferences()}
      onChange={(path, value) => prefer(withValue(preferences(), path, value))}
    />
  ),
};
