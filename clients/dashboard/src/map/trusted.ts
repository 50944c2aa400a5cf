// The content policy makes the browser refuse any string that a script would have it parse as markup.
// Leaflet writes plain words that way, and one empty element as it loads, so only those are let through.
interface TrustedTypes {
  createPolicy(name: string, rules: { createHTML(html: string): string | null }): unknown;
}

(window as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('default', {
  createHTML: (html) => (html === '<svg/>' || !/[<&]/.test(html) ? html : null),
});
