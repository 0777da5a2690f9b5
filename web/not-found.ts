// The script of 404.html. `/length=5` was surely meant as `/?length=5`.
const link = document.links[0] as HTMLAnchorElement;
// The platform has already redirected to the path with these two encoded.
const path = location.pathname.replace(/%3D|%26/gi, decodeURIComponent);
const settings = path.split('/').filter((part) => part.includes('='));
link.search = [...settings, location.search.slice(1)].filter(Boolean).join('&');
link.hash = location.hash;
