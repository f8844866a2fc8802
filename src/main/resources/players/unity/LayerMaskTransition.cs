namespace Wipeline.{{class}}
{
    using global::UnityEngine;

    /// <summary>Blends two culling masks of one camera: a split screen while the cut rests, a transition while it plays.</summary>
    [ExecuteAlways, RequireComponent(typeof(Camera)), AddComponentMenu("Wipeline/{{class}}/Layer Mask Transition")]
    public sealed class LayerMaskTransition : TransitionPlayer
    {
        public LayerMask fromLayers = -1;
        public LayerMask toLayers = -1;
        [Tooltip("Hold the outgoing side on the picture that it had when the cut left 0.")]
        public bool freezeFrom = {{freeze}};

        bool frozen;

        protected override bool CaptureSides()
        {
            Camera view = GetComponent<Camera>();
            int own = view.cullingMask;
            bool between = cut > 0 && cut < 1;
            // At either end the camera shows that side by itself. In edit mode its own mask is left alone.
            if (Application.isPlaying) own = cut < 1 ? fromLayers : toLayers;
            bool shown = between || !Application.isPlaying;
            if (shown)
            {
                view.cullingMask = fromLayers;
                if (!frozen || fromPicture == null) Capture(view, ref fromPicture);
                view.cullingMask = toLayers;
                Capture(view, ref toPicture);
            }
            frozen = freezeFrom && between && Application.isPlaying;
            view.cullingMask = own;
            return shown;
        }
    }
}
