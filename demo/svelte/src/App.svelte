<script lang="ts">
  import 'mesh-view';
  import 'mesh-view/svelte';

  const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };

  let rows = $state(12);
  let spin = $state(false);
  let triangle = $state(false);
  let files = $state<FileList>();
  let shown = $state(true);
  let status = $state('');
</script>

<label>Rows <input type="range" min="3" max="48" bind:value={rows} /></label>
<label>Spin <input type="checkbox" bind:checked={spin} /></label>
<label>Triangle <input type="checkbox" bind:checked={triangle} /></label>
<label>File <input type="file" bind:files /></label>
<label>Shown <input type="checkbox" bind:checked={shown} /></label>
{#if shown}
  <mesh-view
    {rows}
    columns="24"
    shading="flat"
    camera-orbit="20deg 60deg auto"
    {spin}
    mesh={triangle ? TRIANGLE : undefined}
    src={files?.[0]}
    onload={({ currentTarget }) => (status = `Faces: ${currentTarget.stats?.faces}`)}
    onerror={({ error }) => (status = `Error: ${error.code}`)}
  ></mesh-view>
{/if}
<output>{status}</output>
