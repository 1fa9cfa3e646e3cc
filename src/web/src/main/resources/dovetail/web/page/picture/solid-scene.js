// The pieces of a solid in space. It is drawn only when something has changed.

import * as THREE from "three";
import { keyOf, keysOf, spatial } from "../geometry/lattice.js";

const FIELD_OF_VIEW = 24;
const TEXTURE = 128;
const INK = "#23272f";
const SET_ASIDE_OPACITY = 0.18;

/** The first layer is the front one, and the first row the top. */
const inSpace = ([layer, row, column]) => new THREE.Vector3(column, -row, -layer);

/** Returns the faces of a piece's cubes that are not hidden by another of its own. */
function surfaceOf(cells) {
  const own = keysOf(cells);
  const cube = new THREE.BoxGeometry().toNonIndexed();
  const attributes = { position: [], normal: [], uv: [] };
  for (const cell of cells.map(spatial)) {
    for (let vertex = 0; vertex < cube.attributes.position.count; vertex++) {
      const [position, normal] = ["position", "normal"].map((name) =>
        new THREE.Vector3().fromBufferAttribute(cube.attributes[name], vertex),
      );
      if (own.has(keyOf([cell[0] - normal.z, cell[1] - normal.y, cell[2] + normal.x]))) continue;
      attributes.position.push(...position.add(inSpace(cell)));
      attributes.normal.push(...normal);
      attributes.uv.push(cube.attributes.uv.getX(vertex), cube.attributes.uv.getY(vertex));
    }
  }
  const surface = new THREE.BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) {
    surface.setAttribute(name, new THREE.Float32BufferAttribute(values, name === "uv" ? 2 : 3));
  }
  return surface;
}

/** Every face carries the piece's tag. */
function faceOf({ colour, tag }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: TEXTURE, height: TEXTURE });
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour;
  pen.fillRect(0, 0, TEXTURE, TEXTURE);
  Object.assign(pen, { fillStyle: INK, globalAlpha: 0.1, lineWidth: 3 });
  pen.strokeRect(0, 0, TEXTURE, TEXTURE);
  Object.assign(pen, { globalAlpha: 0.7, textAlign: "center", textBaseline: "middle" });
  pen.font = `600 ${TEXTURE / 3}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillText(tag, TEXTURE / 2, TEXTURE / 2, TEXTURE * 0.9);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
}

function meshOf(cells, look) {
  const surface = surfaceOf(cells);
  const paint = {
    map: faceOf(look),
    transparent: true,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  };
  const edges = new THREE.LineBasicMaterial({ color: INK, transparent: true });
  surface.computeBoundingBox();
  return new THREE.Mesh(surface, new THREE.MeshLambertMaterial(paint)).add(
    new THREE.LineSegments(new THREE.EdgesGeometry(surface), edges),
  );
}

export class SolidScene {
  #renderer;
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
  #view = new THREE.Spherical(1, 1.1, 0.6);
  #pieces = new THREE.Group();
  #frame = 0;
  #resizing = new ResizeObserver(() => this.#drawSoon());

  /** Throws if the browser has no WebGL. */
  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    const lamp = new THREE.DirectionalLight("#fff", 1.5);
    lamp.position.set(-1, 2, 1.6);
    this.#camera.add(lamp, lamp.target);
    this.#scene.add(this.#pieces, this.#camera, new THREE.AmbientLight("#fff", 1.9));
    this.#resizing.observe(canvas);
  }

  show(placements, looks) {
    this.#clear();
    placements.forEach(({ cells }, index) => {
      this.#pieces.add(meshOf(cells, looks[index]));
    });
    this.#drawSoon();
  }

  /** Gives each piece a pose, [layers, rows, columns, faded], and spreads all from the middle by a factor. */
  arrange(poses, spread) {
    const centres = this.#pieces.children.map((mesh) => mesh.geometry.boundingBox.getCenter(new THREE.Vector3()));
    this.#pieces.children.forEach((mesh, index) => {
      mesh.position.copy(inSpace(poses[index])).addScaledVector(centres[index], spread);
      mesh.traverse(({ material }) => {
        material.opacity = 1 - (1 - SET_ASIDE_OPACITY) * poses[index][3];
        material.depthWrite = poses[index][3] === 0;
      });
      mesh.renderOrder = poses[index][3] > 0 ? 1 : 0;
    });
    this.#drawSoon();
  }

  /** Turns the view by angles in radians. */
  turn(across, down) {
    this.#view.theta -= across;
    this.#view.phi = THREE.MathUtils.clamp(this.#view.phi - down, 0.05, Math.PI - 0.05);
    this.#drawSoon();
  }

  dispose() {
    cancelAnimationFrame(this.#frame);
    this.#resizing.disconnect();
    this.#clear();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #clear() {
    this.#pieces.traverse(({ geometry, material }) => {
      for (const resource of [geometry, material, material?.map]) resource?.dispose();
    });
    this.#pieces.clear();
  }

  #drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** The camera stands just far enough to see every piece. */
  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    if (width === 0 || this.#pieces.children.length === 0) return;
    this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    const centre = new THREE.Box3().setFromObject(this.#pieces).getCenter(new THREE.Vector3());
    const radius = this.#pieces.children.reduce((most, { geometry: { boundingBox: box }, position }) => {
      const reach = box.getCenter(new THREE.Vector3()).add(position).sub(centre).toArray().map(Math.abs);
      return Math.max(
        most,
        box
          .getSize(new THREE.Vector3())
          .divideScalar(2)
          .add(new THREE.Vector3(...reach))
          .length(),
      );
    }, 0);
    this.#view.radius = radius / Math.sin(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2)) / Math.min(1, width / height);
    Object.assign(this.#camera, { aspect: width / height, near: this.#view.radius / 4, far: this.#view.radius * 2 });
    this.#camera.updateProjectionMatrix();
    this.#camera.position.setFromSpherical(this.#view).add(centre);
    this.#camera.lookAt(centre);
    this.#renderer.render(this.#scene, this.#camera);
  }
}
