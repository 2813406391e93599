// Keeps the page from flashing "busy" for work that is soon done.

import { PATIENCE_MS } from "./notice.js";
import { useEffect, useSignal } from "./ui.js";

/**
 * Returns true once a condition has held for a while.
 * @param {boolean} condition
 */
export function useDelayed(condition) {
  const held = useSignal(false);
  useEffect(() => {
    held.value = false;
    const timer = setTimeout(() => (held.value = condition), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && held.value;
}
