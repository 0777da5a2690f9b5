export { GameObject } from './game/object.ts';
export { app as default } from './http/app.ts';
