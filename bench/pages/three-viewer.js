import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshPhongMaterial,
  PerspectiveCamera,
  Scene,
  TorusGeometry,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { ThreeMFLoader } from 'three/addons/loaders/3MFLoader.js';

// One of these goes into each bundle. STL and 3MF are shaded flat, which needs no normals.
export const torus = () => ({ model: new Mesh(new TorusGeometry(1, 0.4, 32, 64).rotateX(Math.PI / 2)) });
export const stl = async (url) => ({ model: new Mesh(await new STLLoader().loadAsync(url)), flat: true });
export const obj = async (url) => ({ model: await new OBJLoader().loadAsync(url) });
export const glb = async (url) => ({ model: (await new GLTFLoader().loadAsync(url)).scene });
export const threeMf = async (url) => ({ model: await new ThreeMFLoader().loadAsync(url), flat: true });
export async function ply(url) {
  const geometry = await new PLYLoader().loadAsync(url);
  geometry.computeVertexNormals();
  return { model: new Mesh(geometry) };
}

/** The least that shows a model and lets it be turned, framed as `<mesh-view>` frames it. */
export async function show(canvas, load) {
  const loading = load(canvas.dataset.src);
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  const { model, flat = false } = await loading;

  // Phong gives a highlight, as ours does, for less than the standard material.
  const material = new MeshPhongMaterial({ color: 0xff8000, flatShading: flat });
  model.traverse((node) => node.isMesh && (node.material = material));
  const box = new Box3().setFromObject(model);
  const center = box.getCenter(new Vector3());
  const radius = Math.max(...box.getSize(new Vector3())) / 2;

  const camera = new PerspectiveCamera(30, canvas.width / canvas.height, radius, 10 * radius);
  camera.position.setFromSphericalCoords(4 * radius, 1.13, 0.52).add(center);
  const key = new DirectionalLight(0xffffff, 2);
  key.position.set(-1, 2, 3);
  const scene = new Scene().add(model, key, new HemisphereLight(0xffffff, 0x444444));
  const draw = () => renderer.render(scene, camera);

  const controls = new OrbitControls(camera, canvas);
  controls.target.copy(center);
  controls.update();
  controls.addEventListener('change', draw);
  draw();
  if ('spin' in canvas.dataset) {
    renderer.setAnimationLoop((time) => {
      model.rotation.y = ((time / 1000) * Math.PI) / 6;
      draw();
    });
  }
}
