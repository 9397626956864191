import { targetOf } from './dom.js';

/**
 * A dialog that is a step in the browser's history, so that Back closes it and a reload keeps it open.
 * @param render Fills the dialog, which is already open, from a request. It must survive being stored as JSON.
 * @returns The function that opens it.
 */
export function overlayDialog<Request>(
  name: string,
  label: string,
  render: (dialog: HTMLDialogElement, request: Request) => void,
): (request: Request) => void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = name;
  dialog.ariaLabel = label;
  const wanted = (): Request | undefined => history.state?.[name];
  const follow = (): void => {
    const request = wanted();
    if (request === undefined) return dialog.close();
    if (!dialog.open) dialog.showModal();
    render(dialog, request);
    dialog.querySelector<HTMLElement>('[data-close]')?.focus();
  };

  // The second click of a double click, and the end of a selection that began inside, also land on the backdrop.
  let isPressedOutside = false;
  dialog.addEventListener('mousedown', ({ target, detail }) => (isPressedOutside = target === dialog && detail === 1));
  dialog.addEventListener('click', (event) => {
    if ((isPressedOutside && event.target === dialog) || (event.detail < 2 && targetOf(event, '[data-close]')))
      dialog.close();
  });
  dialog.addEventListener('close', () => {
    if (!dialog.open && wanted() !== undefined) history.back();
  });
  addEventListener('popstate', follow);
  follow();
  return (request) => {
    history.pushState({ [name]: request }, '');
    follow();
  };
}
