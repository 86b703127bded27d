/**
 * Draws at the next animation frame, but only as many pictures as fit in one. A notebook that opens
 * thirty at once must stay responsive: anywidget abandons a widget that waits two seconds to start.
 */

const BUDGET_MS = 20;
const waiting = new Set<() => void>();
let requested = false;

function drawSome(): void {
  const deadline = performance.now() + BUDGET_MS;
  const due = [...waiting];
  requested = false;
  try {
    for (const draw of due) {
      if (waiting.delete(draw)) draw();
      if (performance.now() > deadline) break;
    }
  } finally {
    if (waiting.size > 0) request();
  }
}

function request(): void {
  if (!requested) requestAnimationFrame(drawSome);
  requested = true;
}

export function schedule(draw: () => void): void {
  waiting.add(draw);
  request();
}
