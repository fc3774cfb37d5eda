<script setup lang="ts">
import 'mesh-view';
import 'mesh-view/vue';
import { ref } from 'vue';

const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };

const rows = ref(12);
const spin = ref(false);
const triangle = ref(false);
const file = ref<File>();
const shown = ref(true);
const status = ref('');

function choose(event: Event) {
  file.value = (event.target as HTMLInputElement).files?.[0];
}
</script>

<template>
  <label>Rows <input v-model.number="rows" type="range" min="3" max="48" /></label>
  <label>Spin <input v-model="spin" type="checkbox" /></label>
  <label>Triangle <input v-model="triangle" type="checkbox" /></label>
  <label>File <input type="file" @change="choose" /></label>
  <label>Shown <input v-model="shown" type="checkbox" /></label>
  <mesh-view
    v-if="shown"
    :rows="rows"
    columns="24"
    shading="flat"
    camera-orbit="20deg 60deg auto"
    :spin="spin"
    :mesh="triangle ? TRIANGLE : undefined"
    :src="file"
    @load="status = `Faces: ${$event.currentTarget.stats?.faces}`"
    @error="status = `Error: ${$event.error.code}`"
  />
  <output>{{ status }}</output>
</template>
