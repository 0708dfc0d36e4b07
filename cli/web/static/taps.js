// The second half of a double tap must not land on whatever the first half put there.

const SOON_MS = 500;
const NEAR_PX = 28;

let last = { time: -SOON_MS, x: 0, y: 0 };
let isPressed = false;

// Redrawing under a finger would lose its tap.
export const isBeingTapped = () => isPressed;

/** @param {() => void} whenReleased */
export function guardTaps(whenReleased) {
  addEventListener(
    "click",
    (event) => {
      const isByKeyboard = event.detail === 0;
      const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;
      if (!isByKeyboard && isNear && event.timeStamp - last.time < SOON_MS) {
        event.preventDefault();
        event.stopPropagation();
      } else if (!isByKeyboard) {
        last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
      }
      isPressed = false;
    },
    true,
  );
  addEventListener("pointerdown", () => {
    isPressed = true;
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () =>
      setTimeout(() => {
        isPressed = false;
        whenReleased();
      }, 30),
    );
  }
}
