// Shows one slide at a time. The address holds its number, so that a reload stays on it.
const slides = [...document.querySelectorAll('section')];
const back = document.querySelector('#back');
let current = 0;

/** A presenter's clicker sends PageDown and PageUp. */
const MOVES = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};

/** @param {number} wanted */
function show(wanted) {
  current = Math.max(0, Math.min(wanted, slides.length - 1));
  for (const [n, slide] of slides.entries()) slide.classList.toggle('away', n !== current);
  history.replaceState(null, '', `#${current}`);
}

/**
 * Words that overflow their slide are paged through first, so that a clicker can reach them all.
 * @param {number} by
 */
function move(by) {
  const wall = slides[current].querySelector('.wall');
  const top = wall?.scrollTop;
  if (Number.isFinite(by)) wall?.scrollBy(0, by * wall.clientHeight * 0.85);
  if (wall?.scrollTop === top) show(current + by);
}

function followAddress() {
  show(Number.parseInt(location.hash.slice(1), 10) || 0);
}

addEventListener('keydown', (event) => {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const pressesButton = target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
  if (!(key in MOVES) || altKey || ctrlKey || metaKey || pressesButton) return;
  event.preventDefault();
  move(shiftKey && key === ' ' ? -1 : MOVES[key]);
});

addEventListener('click', ({ target, detail }) => {
  // After a click on Back, the space bar must still go forward.
  if (detail > 0) target.blur();
  move(target === back ? -1 : 1);
});

addEventListener('hashchange', followAddress);
back.parentElement.hidden = false;
followAddress();
