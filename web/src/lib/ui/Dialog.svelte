<!-- @component A modal dialog, open for as long as it is rendered. Without `onclose` it cannot be dismissed. -->
<script lang="ts" module>
  /** What opened the last dialog. One that takes another's place returns the focus there too. */
  let lastOpener: Element | null = null;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { isDouble } from "../doublePress";
  import { t } from "../i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose?: () => void;
    wide?: boolean;
    children: Snippet;
    /** Buttons, which stay in view while the rest scrolls. */
    footer?: Snippet;
  }

  const { title, onclose, wide = false, children, footer }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement === document.body ? lastOpener : document.activeElement;
    lastOpener = opener;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog.querySelector("h2"))?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }

  /** Browsers close a dialog on a second Escape whatever the page says. */
  function closed({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }) {
    if (onclose) onclose();
    else if (dialog.isConnected) dialog.showModal();
  }

  /** A press outside closes it only when it ends, or a finger's click would land on what lay behind. */
  function dismissible(dialog: HTMLDialogElement) {
    let outside = false;
    dialog.onpointerdown = (event) => {
      outside = event.target === dialog && !isDouble(event);
    };
    dialog.onclick = (event) => {
      if (outside && event.target === dialog) onclose?.();
    };
  }

  /** Text that scrolls must be reachable by keyboard. */
  function reachable(body: HTMLElement) {
    const watcher = new ResizeObserver(() => {
      if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
      else body.removeAttribute("tabindex");
    });
    watcher.observe(body);
    return () => watcher.disconnect();
  }
</script>

<dialog
  class={{ wide }}
  aria-labelledby={id}
  {@attach modal}
  oncancel={(event) => onclose || event.preventDefault()}
  onclose={closed}
  {@attach dismissible}
>
  <header>
    <h2 {id} tabindex="-1">{title}</h2>
    {#if onclose}
      <button type="button" class="btn quiet round" aria-label={t("close")} onclick={onclose}>
        <Icon name="close" />
      </button>
    {/if}
  </header>
  <div class="body" {@attach reachable}>{@render children()}</div>
  {#if footer}
    <footer>{@render footer()}</footer>
  {/if}
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 0;
    border: 1.5px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--card);
    box-shadow: var(--shadow-l);
    color: var(--ink);
    font: 550 1rem / 1.4 var(--font);
    text-align: start;
    animation: rise 0.2s var(--ease);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: rgb(18 26 20 / 0.55);
  }
  .wide {
    width: 56rem;
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: 3.75rem;
    padding: 0.7rem 0.6rem 0.2rem 1.2rem;
  }
  h2 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 0.4rem 1.2rem 1.2rem;
    overflow: auto;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: flex-end;
    padding: 0.8rem 1.2rem 1rem;
    border-top: 1.5px dashed var(--line);
  }
  @media (height < 600px) {
    dialog {
      --touch: 38px;
      max-height: calc(100dvh - 8px);
    }
    header {
      min-height: 0;
      padding-block: 0.2rem 0;
    }
    .body,
    footer {
      padding-block: 0.3rem 0.5rem;
    }
  }
  @keyframes rise {
    from {
      translate: 0 14px;
    }
  }
</style>
