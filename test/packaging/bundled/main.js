// Only for its side effect, which a bundler must not shake out.
import 'mesh-view';
