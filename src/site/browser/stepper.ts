import { nearestStep } from '../nearest-step.js';
import type { ObjectsData, StepperData } from '../page-data.js';
import { all, dataOf, fill, isTyping, one, targetOf } from './dom.js';
import { recall, remember } from './memory.js';
import { showObjects } from './objects-view.js';
import { arrowText, predictionsAfter } from './prediction.js';
import { reveal } from './reveal.js';
import { showStep } from './step-view.js';
import { wantedCall, wantedStep, wantStep } from './wanted-step.js';

const NO_STEPS: StepperData = { steps: [], calls: {} };
/** How far the box of an object reaches from the arrow that creates it, in pixels. */
const NEW_BOX = { below: 10, right: 70 };
const VIEW = 'stepper view';

/** Walks a recorded run one arrow at a time. */
export class Stepper {
  readonly #runs: HTMLSelectElement;
  readonly #slider: HTMLInputElement;
  #run: HTMLElement;
  #data = NO_STEPS;
  #objects?: ObjectsData;
  #position = 0;

  constructor(private readonly root: HTMLElement) {
    this.#runs = one('select', root);
    this.#slider = one('input[type=range]', root);
    this.#run = one('.drawn-run', root);
    this.#runs.addEventListener('change', () => {
      this.#open(this.#runs.value);
      this.#goTo(0);
    });
    one('[name=predict]', root).addEventListener('change', () => {
      root.classList.toggle('predict');
      this.#show(this.#position);
    });
    this.#slider.addEventListener('input', () => this.#move(this.#slider.valueAsNumber - 1));
    root.addEventListener('click', (event) => this.#onClick(event));
    // Nothing can be scrolled into view while the gate is shut.
    root.closest('.gate')?.addEventListener('toggle', () => this.#show(this.#position));
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('hashchange', () => this.followAddress());
    this.#choose(recall<string>(VIEW) === 'objects');
  }

  /** Goes to the wanted step or, while that is not there, as near to it as it can. */
  followAddress(): void {
    const call = wantedCall();
    if (call) return this.#goToCall(call.run, call.call);
    const wanted = wantedStep();
    const isDrawn = [...this.#runs.options].some(({ value }) => value === wanted?.picture);
    this.#open(wanted && isDrawn ? wanted.picture : this.#runs.value);
    this.#show(wanted && isDrawn ? wanted.step - 1 : 0);
    if (!wanted) return;
    wantStep(wanted);
    const missing = !isDrawn ? 'The run that you were in' : wanted.step > this.#position + 1 && `Step ${wanted.step}`;
    this.#tell(missing ? `${missing} is not here just now. Unless you move, you will go back to it when it is.` : '');
  }

  #goToCall(run: string, call: number): void {
    const pictures = all('.drawn-run', this.root).filter(({ dataset }) => dataset.run === run);
    const nearest = nearestStep(new Map(pictures.map((each) => [each, dataIn(each)])), call);
    this.#open(nearest?.picture.dataset.drawnRun ?? this.#runs.value);
    this.#goTo(nearest?.position ?? 0);
    if (!nearest) this.#tell(`"${run}" has no picture to step through. This is another run.`);
    else if (!nearest.isExact) this.#tell('That call is not in the picture. This is the nearest step that is.');
    else this.#tell(`This is call ${call + 1} of the run "${run}".`);
  }

  #choose(showsObjects: boolean): void {
    remember(VIEW, showsObjects ? 'objects' : 'code');
    this.root.classList.toggle('shows-objects', showsObjects);
    for (const button of all('[data-view]', this.root))
      button.ariaPressed = String((button.dataset.view === 'objects') === showsObjects);
    this.#show(this.#position);
  }

  #tell(text: string): void {
    Object.assign(one('.elsewhere', this.root), { textContent: text, hidden: text === '' });
  }

  #open(name: string): void {
    for (const drawnRun of all('.drawn-run', this.root)) drawnRun.hidden = drawnRun.dataset.drawnRun !== name;
    this.#runs.value = name;
    this.#run = one('.drawn-run:not([hidden])', this.root);
    this.#data = dataIn(this.#run);
    this.#objects = dataOf('objects-data', this.#run);
    this.#slider.max = String(this.#data.steps.length);
  }

  /** While they predict, the only way on is to choose. */
  #move(position: number): void {
    if (!this.root.matches('.predict') || position <= this.#position) return this.#goTo(position);
    this.#slider.value = String(this.#position + 1);
    all('[data-prediction]', this.root)[0]?.focus();
  }

  #predict(chosen: string): void {
    const next = this.#data.steps[this.#position + 1];
    const text = next && arrowText(next, this.#data);
    this.#goTo(this.#position + 1);
    this.#tell(text === chosen ? '✓ As you predicted.' : `✗ You chose ${chosen}. It is ${text}.`);
    all('[data-prediction]', this.root)[0]?.focus();
  }

  /** A move of the student's own. */
  #goTo(position: number): void {
    this.#show(position);
    this.#tell('');
    wantStep({ picture: this.#runs.value, step: this.#position + 1 });
  }

  #show(wanted: number): void {
    const { steps } = this.#data;
    this.#position = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = Math.min(steps.length, this.#position + 1);
    this.#slider.value = String(step);
    one('.count', this.root).textContent = `${step} of ${steps.length}`;
    one('[data-step="-1"]', this.root).ariaDisabled = String(step <= 1);
    one('[data-step="1"]', this.root).ariaDisabled = String(step === steps.length);
    showStep(this.root, this.#data, steps[this.#position]);
    showObjects(one('.objects', this.root), this.#objects, this.#position);
    const predictions = this.root.matches('.predict') && predictionsAfter(this.#position, this.#data);
    fill(Object.assign(one('.prediction', this.root), { hidden: !predictions }), predictions);
    this.#light(steps[this.#position]?.message ?? -1);
  }

  #light(message: number): void {
    for (const arrow of all<SVGGElement>('[data-message]', this.#run)) {
      const number = Number(arrow.dataset.message);
      arrow.classList.toggle('lit', number === message);
      arrow.classList.toggle('ahead', number > message);
      if (number !== message) continue;
      reveal(arrow, one('.canvas', this.#run), NEW_BOX.right);
      this.#hideBelow(arrow);
    }
  }

  /** The bars and boxes of later arrows would give a prediction away. */
  #hideBelow(arrow: SVGGElement): void {
    const svg = one('.sheet > svg', this.#run);
    const whole = svg.getBoundingClientRect();
    const rest = (whole.bottom - arrow.getBoundingClientRect().bottom - NEW_BOX.below) / whole.height;
    svg.style.clipPath = this.root.matches('.predict') ? `inset(0 0 ${rest * 100}% 0)` : '';
  }

  #onClick(event: MouseEvent): void {
    const button = targetOf(event, '[data-step]');
    const chosen = targetOf(event, '[data-prediction]')?.dataset.prediction;
    if (chosen) this.#predict(chosen);
    if (button) this.#move(this.#position + Number(button.dataset.step));
    const view = targetOf(event, '[data-view]');
    if (view) this.#choose(view.dataset.view === 'objects');
    const arrow = targetOf(event, '[data-message]');
    const position = this.#data.steps.findIndex(({ message }) => String(message) === arrow?.dataset.message);
    if (position >= 0) this.#move(position);
  }

  #onKey(event: KeyboardEvent): void {
    const moves: Readonly<Record<string, number>> = {
      ArrowLeft: this.#position - 1,
      ArrowRight: this.#position + 1,
      Home: 0,
      End: Infinity,
    };
    const wanted = moves[event.key];
    const isShut = this.root.closest('details:not([open])') !== null;
    if (isShut || isTyping(event)) return;
    if (event.key.toLowerCase() === 'o' && !targetOf(event, 'select'))
      this.#choose(!this.root.matches('.shows-objects'));
    if (wanted === undefined) return;
    event.preventDefault();
    this.#move(wanted);
  }
}

function dataIn(drawnRun: HTMLElement): StepperData {
  return dataOf<StepperData>('stepper-data', drawnRun) ?? NO_STEPS;
}
