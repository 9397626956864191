import { all } from './dom.js';
import { keptOverReload } from './memory.js';

/** Makes each row of radio buttons show the parts of the page that go with the chosen one. */
export function offerChoices(): void {
  const buttons = all<HTMLInputElement>('.choices input');
  const chosen = (): HTMLInputElement[] => buttons.filter(({ checked }) => checked);
  const keyOf = ({ name, value }: HTMLInputElement): string => `${name}=${value}`;
  const kept = keptOverReload('choices', () => chosen().map(keyOf)) ?? [];
  for (const button of buttons) {
    if (kept.includes(keyOf(button))) button.checked = true;
    button.addEventListener('change', () => show(button));
  }
  chosen().forEach(show);
}

function show({ name, value }: HTMLInputElement): void {
  for (const part of all('[data-choice]').filter(({ dataset }) => dataset.choice === name)) {
    part.hidden = !part.dataset.when?.split(' ').includes(value);
  }
}
