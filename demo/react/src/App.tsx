import { MeshView } from 'mesh-view/react';
import { useState } from 'react';

const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };

export default function App() {
  const [rows, setRows] = useState(12);
  const [spin, setSpin] = useState(false);
  const [triangle, setTriangle] = useState(false);
  const [file, setFile] = useState<File>();
  const [shown, setShown] = useState(true);
  const [status, setStatus] = useState('');

  return (
    <>
      <label>
        Rows{' '}
        <input
          type="range"
          min={3}
          max={48}
          value={rows}
          onChange={(event) => setRows(event.target.valueAsNumber)}
        />
      </label>
      <label>
        Spin <input type="checkbox" checked={spin} onChange={() => setSpin(!spin)} />
      </label>
      <label>
        Triangle <input type="checkbox" checked={triangle} onChange={() => setTriangle(!triangle)} />
      </label>
      <label>
        File <input type="file" onChange={(event) => setFile(event.target.files?.[0])} />
      </label>
      <label>
        Shown <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} />
      </label>
      {shown && (
        <MeshView
          rows={rows}
          columns={24}
          shading="flat"
          cameraOrbit="20deg 60deg auto"
          spin={spin}
          mesh={triangle ? TRIANGLE : undefined}
          src={file}
          onLoad={({ currentTarget }) => setStatus(`Faces: ${currentTarget.stats?.faces}`)}
          onError={({ error }) => setStatus(`Error: ${error.code}`)}
        />
      )}
      <output>{status}</output>
    </>
  );
}
