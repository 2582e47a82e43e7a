export const samples = [
  { name: "hold the street", seats: 2, scenario: {} },
  {
    name: "the payroll, three posses, unlimited hands",
    seats: 3,
    scenario: { objective: "payroll", limitHands: false, wary: true, rounds: 4 },
  },
  {
    name: "the fate deck, holstered",
    seats: 3,
    scenario: { activation: "fate", holstered: true, limitPhases: false, rounds: 4 },
  },
  { name: "written orders, four posses", seats: 4, scenario: { activation: "written", rounds: 4 } },
  { name: "cards without control", seats: 2, scenario: { control: false, rounds: 4, points: 45 } },
  {
    name: "a written payroll without control",
    seats: 2,
    scenario: { activation: "written", objective: "payroll", control: false, points: 150 },
  },
];
