// The only code that travels with every scene. The rest comes once, and may arrive a moment later.
export default async function ({ parentElement, data }) {
  (await customElements.whenDefined("durak-table")).show(parentElement, data);
}
