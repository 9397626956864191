import { Canvas } from './canvas.js';
import { graphviz } from './graphviz.js';
import { SvgElement } from './svg-element.js';

/** The optional parts of the engine that come in its package. The standard library is not among them. */
const BUNDLED_SCRIPTS = ['themes.js', 'openiconic.js', 'emoji.js'];

/** What the engine tells its host. */
export interface EngineListener {
  /** Its progress, which would otherwise go to the console. */
  onLog(message: string): void;
  onPicture(picture: SvgElement): void;
}

/** Gives this thread the little of a browser that the engine needs. Nothing in it can reach the network. */
export function imitateBrowser(listener: EngineListener): void {
  Object.assign(globalThis, {
    window: globalThis,
    document: {
      createElementNS: (_namespace: string, tagName: string) => new SvgElement(tagName),
      createElement: () => new Canvas(),
      importNode: (node: { text: string }) => embeddedImage(node.text),
      body: { appendChild: ignore, removeChild: ignore },
    },
    DOMParser: class {
      parseFromString = (text: string): object => ({ documentElement: { tagName: 'svg', text } });
    },
    XMLSerializer: class {
      serializeToString(picture: SvgElement): string {
        listener.onPicture(picture);
        return '';
      }
    },
    console: { log: listener.onLog, info: ignore, warn: ignore, error: ignore },
    Viz: { instance: graphviz },
    PLANTUML_STDLIB_LOADER: loadScript,
  });
}

/** One SVG inside another goes in as an image, where a viewer runs no script and loads nothing. */
function embeddedImage(svg: string): SvgElement {
  const image = new SvgElement('image');
  image.setAttribute('href', `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
  return image;
}

function loadScript(name: string, onLoad: () => void, onError: (message: string) => void): void {
  const loading = BUNDLED_SCRIPTS.includes(name)
    ? import(`@plantuml/core/${name}`)
    : Promise.reject(new Error(`${name} is not available offline`));
  loading.then(onLoad, (error: Error) => onError(error.message));
}

function ignore(): void {}
