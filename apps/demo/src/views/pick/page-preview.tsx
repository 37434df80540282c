import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { excerpt } from "../../tasks/excerpt.js";
import type { Preview } from "../../tasks/preview.js";
import type { Answer } from "../../tasks/query.js";
import { BLANK_PAGE, DrawnPage } from "./drawn-page.js";

export interface Clicked {
  page: DrawnPage;
  element: HTMLElement;
}

interface Props {
  preview: Preview;
  /** Of the same source as the preview. */
  answer?: Answer | null;
  clicked: Clicked | null;
  onClick(clicked: Clicked | null): void;
  ref: Ref<HTMLDivElement | null>;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function startBlank(frame: HTMLIFrameElement | null): void {
  if (frame) frame.srcdoc = BLANK_PAGE;
}

/** The frame is as large as its content, so that the box around it does the scrolling. */
function fit(frame: HTMLIFrameElement, { body }: Document): void {
  frame.style.width = "100%";
  // One wide table must not make every line as wide.
  body.style.width = `${frame.clientWidth}px`;
  if (body.scrollWidth > frame.clientWidth) frame.style.width = `${body.scrollWidth}px`;
  frame.style.height = `${body.offsetHeight}px`;
}

/** The frame has no scripts and gets no events: the box around it takes them, and asks what is under the pointer. */
export function PagePreview({ preview, answer, clicked, onClick, ref }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<HTMLIFrameElement>();
  const [page, setPage] = useState<DrawnPage>();
  const [stepped, setStepped] = useState<HTMLElement>();
  const forgetClick = useEffectEvent(() => onClick(null));
  useImperativeHandle(ref, () => box.current as HTMLDivElement);

  const hasScrolled = useRef(false);
  useEffect(() => {
    const holder = box.current;
    if (!frame?.contentDocument || !holder) return;
    const drawn = new DrawnPage(frame.contentDocument, preview);
    setPage(drawn);
    forgetClick();
    fit(frame, drawn.document);
    // Without their styles, the menus above a headline run to screenfuls.
    const headline = [...drawn.document.querySelectorAll("h1")].find(({ innerText }) => innerText.trim() !== "");
    if (!hasScrolled.current && headline) holder.scrollTop = headline.getBoundingClientRect().top - 16;
    hasScrolled.current = true;
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => frame.isConnected && fit(frame, drawn.document)),
    );
    observer.observe(holder);
    return () => observer.disconnect();
  }, [frame, preview]);

  useEffect(() => {
    page?.highlight("match", page.elementsAt(answer?.matchSpans));
    page?.highlight("record", page.elementsAt(answer?.recordSpans));
  }, [page, answer]);
  useEffect(() => page?.highlight("chosen", clicked ? [clicked.element] : []), [page, clicked]);

  const under = ({ clientX, clientY }: MouseEvent): HTMLElement | null => {
    const { left = 0, top = 0 } = frame?.getBoundingClientRect() ?? {};
    return page?.elementAt(clientX - left, clientY - top) ?? null;
  };
  const point = (element: HTMLElement | null): void => page?.highlight("pointed", element ? [element] : []);
  const pick = (element?: HTMLElement | null): void => onClick(page && element ? { page, element } : null);
  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
    if (!page || !(event.key in STEPS || event.key === "Enter")) return;
    event.preventDefault();
    const from = stepped ? page.values.indexOf(stepped) : -1;
    if (event.key === "Enter") {
      pick(page.values[from]);
      return;
    }
    const { scrollTop, clientHeight } = event.currentTarget;
    const isInView = (element: HTMLElement): boolean => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > scrollTop && top < scrollTop + clientHeight;
    };
    const next =
      from >= 0 && isInView(page.values[from]) ? page.values[from + STEPS[event.key]] : page.values.find(isInView);
    if (!next) return;
    setStepped(next);
    point(next);
    const { top } = next.getBoundingClientRect();
    if (top < scrollTop || top > scrollTop + clientHeight - 40) event.currentTarget.scrollTop = top - clientHeight / 2;
  };
  return (
    <div
      ref={box}
      className="preview"
      role="application"
      aria-label="Preview of the page. The arrow keys go from value to value, and Enter picks one."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerMove={(event) => point(event.pointerType === "touch" ? null : under(event))}
      onPointerLeave={() => point(null)}
      onClick={(event) => pick(under(event))}
    >
      <iframe
        ref={startBlank}
        title="The page"
        sandbox="allow-same-origin"
        aria-hidden
        tabIndex={-1}
        onLoad={({ currentTarget }) => currentTarget.contentDocument?.title && setFrame(currentTarget)}
      />
      <span className="spoken" aria-live="polite">
        {stepped && excerpt(stepped.innerText || `Image ${stepped.dataset.alt ?? ""}`)}
      </span>
    </div>
  );
}
