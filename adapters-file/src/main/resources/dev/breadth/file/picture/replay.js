'use strict';
// Names reach the page only through textContent.
const byId = id => document.getElementById(id);
const replay = JSON.parse(byId('replay').textContent);
const last = replay.frames.length - 1;
const counted = number => number.toLocaleString('en-US');
let at = last;
let timer = null;
let paintMap = () => {};

function add(parent, tag, text = '') {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

if (replay.hasCosts) byId('measure').textContent = 'cost, states';
const largestLayer = Math.max(...replay.layers.map(layer => layer.size));
const layerRows = replay.layers.map(layer => {
  const row = add(byId('layers'), 'div');
  add(row, 'span', layer.label);
  return {layer, row, bar: add(row, 'i'), count: add(row, 'span')};
});

function showLayers(frame) {
  const depth = frame.queue.length ? frame.queue[0][1] : -1;
  for (const {layer, row, bar, count} of layerRows) {
    const reached = Math.max(0, Math.min(layer.size, frame.states - layer.first));
    bar.style.width = `${100 * reached / largestLayer}%`;
    count.textContent = reached ? counted(reached) : '';
    if (row.classList.toggle('current', layer.from <= depth && depth <= layer.to)) {
      const list = byId('layers');
      list.scrollTop = row.offsetTop - list.offsetTop - list.clientHeight / 2;
    }
  }
}

function showQueue(frame) {
  const hidden = frame.waiting - frame.queue.length;
  byId('waiting').textContent =
      `${counted(frame.waiting)} waiting` + (hidden ? `, the first ${frame.queue.length} shown` : '');
  byId('queue').replaceChildren();
  for (const [name, depth] of frame.queue) {
    const item = add(byId('queue'), 'li', name);
    if (!replay.hasCosts) item.title = `depth ${depth}`;
    item.classList.toggle('deeper', depth > frame.queue[0][1]);
  }
}

function showShapes(frame) {
  for (const shape of document.querySelectorAll('[data-tick]')) {
    const tick = Number(shape.dataset.tick);
    shape.classList.toggle('unseen', tick >= frame.reached);
    shape.classList.toggle('waiting', tick >= frame.done && tick < frame.reached);
  }
  for (const shape of document.querySelectorAll('[data-step]')) {
    shape.classList.toggle('unwalked', Number(shape.dataset.step) > frame.step);
  }
}

function show(index) {
  at = Math.max(0, Math.min(last, index));
  const frame = replay.frames[at];
  byId('scrub').value = at;
  byId('says').textContent = frame.says;
  byId('board').textContent = replay.boards?.[frame.step] ?? '';
  showQueue(frame);
  showLayers(frame);
  showShapes(frame);
  paintMap(frame);
}

// A canvas over the finished map hides the cells not yet reached, and marks those in the queue.
async function veilMap(map) {
  const packed = new Blob([Uint8Array.from(atob(replay.ticks), letter => letter.charCodeAt(0))]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream('deflate')));
  const ticks = new DataView(await unpacked.arrayBuffer());
  const holder = document.createElementNS(map.namespaceURI, 'foreignObject');
  for (const name of ['x', 'y', 'width', 'height']) holder.setAttribute(name, map.getAttribute(name));
  map.after(holder);
  const canvas = add(holder, 'canvas');
  canvas.width = replay.columns;
  canvas.height = ticks.byteLength / 2 / replay.columns;
  canvas.classList.toggle('sharp', map.getAttribute('image-rendering') === 'pixelated');
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new DataView(image.data.buffer);
  const [CLEAR, FLOOR, WAITING] = [0, 0xF3F4F6FF, 0xFFB454FF];
  paintMap = frame => {
    for (let cell = 0; 2 * cell < ticks.byteLength; cell++) {
      const tick = ticks.getUint16(2 * cell);
      pixels.setUint32(4 * cell, tick < frame.done ? CLEAR : tick < frame.reached ? WAITING : FLOOR);
    }
    canvas.getContext('2d').putImageData(image, 0, 0);
  };
  show(at);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId('play').textContent = 'Play';
}

function play() {
  pause();
  if (at === last) show(0);
  const millis = Math.max(25, Math.min(600, 15000 / last)) / byId('speed').value;
  timer = setInterval(() => {
    show(at + 1);
    if (at === last) pause();
  }, millis);
  byId('play').textContent = 'Pause';
}

function goTo(index) {
  pause();
  show(index);
}

const leap = Math.ceil(last / 10);
const keys = {
  ' ': () => timer === null ? play() : pause(),
  ArrowLeft: () => goTo(at - 1),
  ArrowRight: () => goTo(at + 1),
  PageUp: () => goTo(at - leap),
  PageDown: () => goTo(at + leap),
  Home: () => goTo(0),
  End: () => goTo(last),
};
document.addEventListener('keydown', event => {
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey || event.target === byId('speed');
  if (Object.hasOwn(keys, event.key) && !isForBrowser) {
    event.preventDefault();
    keys[event.key]();
  }
});
byId('play').onclick = keys[' '];
byId('back').onclick = keys.ArrowLeft;
byId('forward').onclick = keys.ArrowRight;
byId('speed').onchange = () => timer !== null && play();
byId('scrub').max = last;
byId('board').hidden = !replay.boards;
byId('scrub').oninput = event => goTo(Number(event.target.value));
// The picture fits the window, but scrolls rather than shrink past reading.
const picture = document.querySelector('svg');
picture.style.minWidth = `${picture.viewBox.baseVal.width / 2}px`;
picture.style.minHeight = `${picture.viewBox.baseVal.height / 2}px`;
show(last);
if (replay.ticks) veilMap(byId('map'));
