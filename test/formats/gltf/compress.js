import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

await MeshoptEncoder.ready;
const io = new NodeIO()
  .registerExtensions([EXTMeshoptCompression, KHRDracoMeshCompression])
  .registerDependencies({
    'meshopt.encoder': MeshoptEncoder,
    'draco3d.encoder': await draco.createEncoderModule(),
  });

async function compress(glb, Extension, options) {
  const document = await io.readBinary(glb);
  document.createExtension(Extension).setRequired(true).setEncoderOptions(options);
  return io.writeBinary(document);
}

/** A GLB as glTF Transform writes it with each compression. */
export const withDraco = (glb, options = {}) => compress(glb, KHRDracoMeshCompression, options);
export const withMeshopt = (glb, options = {}) => compress(glb, EXTMeshoptCompression, options);
