<!-- @component A piece that opens its animal's card: what it is, how it is faring and what helps it. -->
<script lang="ts">
  import type { GameContext } from "$lib/game";
  import Dialog from "$lib/ui/Dialog.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import AnimalLines from "./AnimalLines.svelte";
  import { kindOf, type Name } from "./model";
  import Token from "./Token.svelte";
  import type { Types } from "./types.gen";

  interface Props {
    board: Pick<GameContext<Types>, "material" | "t">;
    seat: number;
    name: Name;
    /** A small piece has no room for its rank or the book. */
    small?: boolean;
  }

  const { board, seat, name, small = false }: Props = $props();
  const { material, t } = $derived(board);
  const title = $derived(t(`pieces.${name}.name`));
  let open = $state(false);
</script>

{#if kindOf(material, name).card.length}
  <button
    type="button"
    class="bare"
    aria-label={t("card.meet", { animal: t(`pieces.${name}.the`) })}
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  >
    <Token {seat} {name} material={small ? undefined : material} />
    {#if !small}
      <span class="badge"><Icon name="book" /></span>
    {/if}
  </button>
{:else}
  <Token {seat} {name} {material} />
{/if}

{#if open}
  <div class="card">
    <Dialog {title} onclose={() => (open = false)}>
      <AnimalLines {board} {name} />
    </Dialog>
  </div>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    font-size: inherit;
    cursor: pointer;
  }
  .badge {
    position: absolute;
    right: -4px;
    bottom: -4px;
    z-index: 1;
    display: flex;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--card);
    color: var(--leaf);
    font-size: 11px;
  }
  /* The piece's size is set as a font size, which the dialog would inherit. */
  .card {
    font-size: 1rem;
    line-height: 1.3;
  }
</style>
