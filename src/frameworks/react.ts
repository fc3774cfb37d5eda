import {
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ForwardedRef,
  type HTMLAttributes,
} from 'react';
import type { MeshView as MeshViewElement } from '../index.js';
import { Binding, toAttributes, type OwnProps } from './react-props.js';

export { MeshError } from '../index.js';
export type { MeshViewElement };

export interface MeshViewProps extends OwnProps, Omit<HTMLAttributes<MeshViewElement>, keyof OwnProps> {}

// React 18 warns of a layout effect on a server, where no effect runs.
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** `<mesh-view>` for React 18 and 19. Its `ref` is the element. */
export const MeshView = forwardRef(function MeshView(
  props: MeshViewProps,
  ref: ForwardedRef<MeshViewElement>,
) {
  const element = useRef<MeshViewElement>(null);
  const [binding] = useState(() => new Binding());
  useImperativeHandle(ref, () => element.current!, []);
  useCommit(() => binding.update(element.current!, props));
  useCommit(() => binding.listen(element.current!), [binding]);
  return createElement('mesh-view', { ...toAttributes(props), ref: element });
});
