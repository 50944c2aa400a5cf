/** Says something for a few seconds, whichever screen is open by then. */
export function toast(text: string) {
  const note = document.createElement('p');
  note.textContent = text;
  document.getElementById('toasts')?.replaceChildren(note);
  setTimeout(() => note.remove(), 8000);
}
