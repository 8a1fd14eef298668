// The only code that travels with every scene. The rest comes once, and may arrive a moment later.
export default async function ({ parentElement, data: [scene] }) {
  (await customElements.whenDefined("durak-table")).show(parentElement, scene);
}
