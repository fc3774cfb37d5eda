import { inFirefox } from './firefox.mjs';

export default inFirefox({ webgl: false });
