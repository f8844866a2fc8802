namespace Wipeline.{{class}}
{
    // In here, so that a transition called Color or Camera does not hide the type of that name.
    using global::UnityEngine;
    using global::UnityEngine.Events;
    using global::UnityEngine.Rendering;
    using global::UnityEngine.UI;

    /// <summary>Plays the transition on an overlay canvas, which every render pipeline draws.</summary>
    public abstract class TransitionPlayer : MonoBehaviour
    {
        /// <summary>Where the design hides the screen, or below 0 if it never does.</summary>
        public static readonly float CoveredAt = {{covered}}f;

        [Tooltip("How far the transition has got. It previews in the Game view.")]
        [Range(0, 1)] public float cut{{#split}} = {{start}}f{{/split}};
        [Tooltip("In seconds. 0 uses the design's own, so that a new export can change it.")]
        public float duration;
        [Tooltip("Keep playing while Time.timeScale is 0.")]
        public bool unscaledTime = true;
        [Tooltip("While this is on, a design that covers the screen waits there.")]
        public bool hold;
        [Tooltip("Canvases with a higher order, such as a HUD, stay above the transition.")]
        public int sortingOrder = -100;
        public Material material;
        public UnityEvent covered = new UnityEvent();
        public UnityEvent finished = new UnityEvent();

        protected RenderTexture fromPicture;
        protected RenderTexture toPicture;
        readonly PassPlayer passes = new PassPlayer();
        Material instance;
        GameObject screen;
        float direction;
        bool coverAhead;

        public bool IsPlaying { get { return direction != 0; } }

        public virtual void Play() { Run(1); }

        public virtual void Reverse() { Run(-1); }

        public void Seek(float progress)
        {
            direction = 0;
            cut = Mathf.Clamp01(progress);
        }

        /// <summary>Sets a parameter that the designer has exposed. Points run from 0 to 1, with y up.</summary>
        public void SetParameter(string parameter, Vector4 value) { Instance().SetVector("_" + parameter, value); }

        public void SetParameter(string parameter, Vector2 value) { SetParameter(parameter, new Vector4(value.x, value.y, 0, 0)); }

        public void SetParameter(string parameter, float value) { SetParameter(parameter, new Vector4(value, 0, 0, 0)); }

        public void SetParameter(string parameter, Color value) { SetParameter(parameter, new Vector4(value.r, value.g, value.b, value.a)); }

        /// <summary>Whether it lies over every menu, and takes the clicks that they would get.</summary>
        protected virtual bool CoversInterface { get { return false; } }

        /// <summary>Brings the two pictures up to date, and says whether to show the transition.</summary>
        protected abstract bool CaptureSides();

        /// <summary>Renders the camera as it is, with its own effects, into a picture of its size.</summary>
        protected static void Capture(Camera view, ref RenderTexture picture)
        {
            // URP renders in the format of its target, so an 8-bit one would turn off HDR and bloom.
            RenderTextureFormat format = view.allowHDR ? RenderTextureFormat.DefaultHDR : RenderTextureFormat.Default;
            if (picture == null || picture.width != view.pixelWidth || picture.height != view.pixelHeight)
            {
                Discard(picture);
                picture = new RenderTexture(view.pixelWidth, view.pixelHeight, 24, format);
                picture.hideFlags = HideFlags.HideAndDontSave;
                picture.antiAliasing = Mathf.Max(1, QualitySettings.antiAliasing);
            }
            var request = new RenderPipeline.StandardRequest { destination = picture };
            if (GraphicsSettings.currentRenderPipeline != null && RenderPipeline.SupportsRenderRequest(view, request))
            {
                RenderPipeline.SubmitRenderRequest(view, request);
                return;
            }
            RenderTexture own = view.targetTexture;
            view.targetTexture = picture;
            view.Render();
            view.targetTexture = own;
        }

        protected virtual void LateUpdate()
        {
            if (IsPlaying && Application.isPlaying) Advance();
            bool shown = material != null && CaptureSides();
            if (shown) Show();
            else if (screen != null) screen.SetActive(false);
        }

        protected virtual void OnDisable()
        {
            passes.Release(Discard);
            Discard(screen);
            Discard(fromPicture);
            Discard(toPicture);
            screen = null;
            fromPicture = toPicture = null;
        }

        protected virtual void OnDestroy() { Discard(instance); }

        void Run(float way)
        {
            float end = Mathf.Max(way, 0);
            if (cut == end) cut = 1 - end;
            direction = way;
            coverAhead = CoveredAt >= 0 && (CoveredAt - cut) * way > 0;
        }

        void Advance()
        {
            // One long frame, as after loading, must not use up the transition.
            float elapsed = Mathf.Min(unscaledTime ? Time.unscaledDeltaTime : Time.deltaTime, 0.1f);
            float end = Mathf.Max(direction, 0);
            bool waits = coverAhead || (hold && cut == CoveredAt);
            cut = Mathf.MoveTowards(cut, waits ? CoveredAt : end, elapsed / (duration > 0 ? duration : {{seconds}}f));
            if (coverAhead && cut == CoveredAt)
            {
                coverAhead = false;
                covered.Invoke();
            }
            else if (cut == end)
            {
                direction = 0;
                finished.Invoke();
            }
        }

        void Show()
        {
            if (screen == null)
            {
                screen = new GameObject("Wipeline screen", typeof(Canvas), typeof(GraphicRaycaster), typeof(RawImage));
                screen.hideFlags = HideFlags.HideAndDontSave;
                screen.GetComponent<Canvas>().renderMode = RenderMode.ScreenSpaceOverlay;
                
                screen.GetComponent<RawImage>().material = Instance();
            }
            screen.SetActive(true);
            screen.GetComponent<Canvas>().sortingOrder = CoversInterface ? short.MaxValue : sortingOrder;
            screen.GetComponent<RawImage>().raycastTarget = CoversInterface;
            instance.SetTexture("FromSide", fromPicture);
            instance.SetTexture("ToSide", toPicture);
            instance.SetVector("_Resolution", new Vector4(toPicture.width, toPicture.height, 0, 0));
            instance.SetFloat("_Progress", cut);
            {{#split}}
            SetParameter("cut", cut);
            {{/split}}
            passes.Draw(instance, toPicture.width, toPicture.height);
        }

        Material Instance()
        {
            if (instance == null) instance = new Material(material) { hideFlags = HideFlags.HideAndDontSave };
            return instance;
        }

        static void Discard(Object thing)
        {
            if (thing == null) return;
            if (Application.isPlaying) Destroy(thing);
            else DestroyImmediate(thing);
        }
    }
}
