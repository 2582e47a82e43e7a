/** Opens a lobby with these options, seats the guests, and starts. No countdown can run out. */
export async function gather([host, ...guests], scenario, others = guests.map(() => ({ kind: "open" }))) {
  await host.page.route("**/api/games", (route) => {
    const sitters = [{ kind: "mine", name: host.name }, ...others];
    const game = { ...route.request().postDataJSON(), sitters, scenario, settings: { countdown: 120 } };
    return route.continue({ postData: JSON.stringify(game) });
  });
  const link = await host.host("Gunfight");
  for (const guest of guests) await guest.sitDown(link);
  await host.start();
}

export async function muster(phone, posse = "A leader and his deputies") {
  await phone.page.getByLabel("Ready posses").selectOption(posse);
  await phone.tap("Take this posse");
}
