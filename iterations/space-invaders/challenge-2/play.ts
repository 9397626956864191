import { filmStrips } from '../console/film-strips.js';
import { optionsFrom } from '../console/flags.js';
import { startSimulation } from './solution/main.js';

// A reader such as `head` may leave before the end. That is no fault of the program's.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const { ticks, gap } = optionsFrom(process.argv.slice(2));
const simulation = startSimulation(gap, true);
const pictures: string[] = [];
for (let tick = 1; tick <= ticks; tick++) {
  simulation.advance(1);
  pictures.push(`Tick ${tick}\n${simulation.render()}`);
}

console.log('W invader   ! bomb   # = _ bunker, as it erodes   ^ shot   A cannon\n');
console.log(filmStrips(pictures));
