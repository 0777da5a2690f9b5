// The one script of both pages. Only 404.html has a Play link.
const playLink = document.querySelector<HTMLAnchorElement>('#play');

if (playLink) {
  // `/length=5` was surely meant as `/?length=5`.
  const settings = location.pathname.split('/').filter((part) => part.includes('='));
  playLink.search = [...settings, location.search.slice(1)].filter(Boolean).join('&');
  playLink.hash = location.hash;
} else {
  void import('./controls.ts');
}
