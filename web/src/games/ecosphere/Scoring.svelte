<!-- @component A seat's whole journal, with the two ways that it scores spelt out. -->
<script lang="ts">
  import type { Scene } from "$lib/game";
  import Journal from "./Journal.svelte";
  import type { Types } from "./types.gen";

  const { scene, seat }: { scene: Scene<Types>; seat: number } = $props();
  const t = $derived(scene.t);
  const page = $derived(scene.guide.pages[seat]);
  const products = $derived(
    page.deepest.map(({ cards, place }) => t("score.product", { count: cards, place })),
  );
</script>

<div class="book"><Journal title={t("journal.of", { name: scene.names[seat] })} {page} {t} /></div>
<dl>
  <div class="depth">
    <dt>{t("score.depth")}</dt>
    <dd>
      {#if products.length}
        <b>{products.join(" + ")} = {page.depth}</b>
      {/if}
      {t("score.depthRule")}
    </dd>
  </div>
  <div class="sets">
    <dt>{t("score.sets")}</dt>
    <dd>
      {#if page.runs.length > 1}
        <b>{page.runs.map(({ points }) => points).join(" + ")} = {page.sets}</b>
      {/if}
      {t("score.setsRule")}
    </dd>
  </div>
  {#if scene.guide.pages.some(({ start }) => start)}
    <div class="start">
      <dt>{t("score.start")} +{page.start}</dt>
      <dd>{t("choice.fair")}</dd>
    </div>
  {/if}
</dl>

<style>
  .book {
    height: 184px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 6px;
    margin: 8px 0 0;
    font-size: 0.85rem;
    line-height: 1.25;
    text-align: start;
  }
  dl > div {
    padding: 6px 10px;
    border-radius: 10px;
    background: var(--sky-soft);
  }
  dl > .depth {
    background: var(--sun-soft);
  }
  dl > .start {
    grid-column: 1 / -1;
    background: var(--leaf-soft);
  }
  dt {
    font: 700 1rem var(--font-display);
  }
  dd {
    margin: 0;
  }
  b {
    display: block;
    margin-block: 2px;
  }
</style>
