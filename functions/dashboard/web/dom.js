const svgTags = new Set(['svg', 'g', 'circle', 'path', 'text', 'title']);

/**
 * Makes an element from a selector such as "p.hint". Strings only ever become text.
 * @param {string} selector
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} [attributes]
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = /** @type {HTMLElement} */ (
    svgTags.has(tag) ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag));
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') Reflect.set(element, name, value);
    else if (value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @type {(child: Child) => Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (!child) return [];
  return [typeof child === 'string' ? document.createTextNode(child) : child];
}

/**
 * Gives an element new content, but keeps the nodes that are still wanted, and with them the focus, the
 * selection and what was typed. A node with a data-key is only ever reused for that key.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const focused = document.activeElement;
  patchChildren(parent, nodes(content));
  // A row that moves loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {Node} node */
const identity = (node) => node instanceof Element ? `${node.nodeName} ${node.getAttribute('data-key') ?? node.classList[0]}` : '';

/** @type {(parent: Element, wanted: Node[]) => void} */
function patchChildren(parent, wanted) {
  const spare = new Set(parent.childNodes);
  const children = wanted.map((next) => {
    for (const old of spare) {
      if (identity(old) !== identity(next)) continue;
      spare.delete(old);
      update(old, next);
      return old;
    }
    return next;
  });
  for (const old of spare) old.remove();
  let place = parent.firstChild;
  for (const child of children) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

/** @type {(old: Node, next: Node) => void} */
function update(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const handler of ['onclick', 'onsubmit', 'oninput']) Reflect.set(old, handler, Reflect.get(next, handler));
  patchChildren(old, [...next.childNodes]);
}
