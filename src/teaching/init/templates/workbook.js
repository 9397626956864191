// Lets you type `node workbook <command>` in this folder. The tool itself is installed from vendor/.
import { existsSync } from 'node:fs';

const tool = new URL('node_modules/oo-design-workbook/workbook.js', import.meta.url);

if (existsSync(tool)) {
  await import(tool.href);
} else {
  process.stderr.write('The workbook is not installed yet. Run: npm install\n');
  process.exitCode = 2;
}
