import vue from '@vitejs/plugin-vue';

const compilerOptions = { isCustomElement: (tag) => tag === 'mesh-view' };

export default { plugins: [vue({ template: { compilerOptions } })] };
