// Prints how a live race goes for the five headless clients of live-party.js.

import { holdParty } from "./live-party.js";

const COURSE = `handling modern
straight 150
curve 200 bend=3
curve 150 bend=-4
hill 200 height=900
curve 150 bend=5
curve 200 bend=-2
straight 200
curve 250 bend=4
curve 200 bend=-3
goal
`;

const chores = [];
try {
  const { headless } = await holdParty(COURSE, (chore) => chores.push(chore));
  const sum = (field) => headless.reduce((total, result) => total + result[field], 0);
  const share = (part, whole) =>
    `${sum(part)} of ${sum(whole)} (${((100 * sum(part)) / sum(whole)).toFixed(2)}%)`;
  console.log(`Inputs that came late: ${share("late_inputs", "inputs")}`);
  console.log(`Large corrections: ${share("large_corrections", "corrections")}`);
  console.log(`  to one's own car: ${share("large_own_corrections", "own_corrections")}`);
  console.log(`Stalls: ${sum("stalls")}`);
} finally {
  for (const chore of chores.reverse()) {
    await chore();
  }
}
