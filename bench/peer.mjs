// Prints the median microseconds of cc-safety-net's checkCommand over the commands on standard input.
import { readFileSync } from "node:fs";
import { checkCommand } from "cc-safety-net/api";

const commands = JSON.parse(readFileSync(0, "utf8"));
const time = (command) => {
  const start = process.hrtime.bigint();
  checkCommand({ command, cwd: process.cwd() });
  return Number(process.hrtime.bigint() - start) / 1000;
};

commands.slice(0, 500).forEach(time); // Lets the JIT warm up.
const times = commands.map(time).sort((a, b) => a - b);
console.log(times[times.length >> 1]);
