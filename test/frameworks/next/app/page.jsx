// A server component.
import { MeshView } from 'mesh-view/react';

export default function Page() {
  return <MeshView shape="cube" cameraOrbit="20deg 60deg auto" />;
}
