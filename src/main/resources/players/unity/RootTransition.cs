namespace Wipeline.{{class}}
{
    using global::UnityEngine;

    /// <summary>Cuts from one root object to another: the first is frozen and turned off, and the second turned on.</summary>
    [ExecuteAlways, AddComponentMenu("Wipeline/{{class}}/Root Transition")]
    public sealed class RootTransition : TransitionPlayer
    {
        public GameObject source;
        public GameObject destination;
        [Tooltip("Leave this empty to use the main camera of whichever root is active.")]
        public Camera view;

        bool frozen;

        protected override bool CaptureSides()
        {
            if (source == null || destination == null) return false;
            bool sourceWasOn = source.activeSelf;
            bool destinationWasOn = destination.activeSelf;
            bool shown = cut > 0 && cut < 1
                && ((frozen && fromPicture != null) || CaptureRoot(true, ref fromPicture))
                && CaptureRoot(false, ref toPicture);
            frozen = shown && Application.isPlaying;
            // A preview in edit mode leaves the scene as it was.
            source.SetActive(Application.isPlaying ? cut == 0 : sourceWasOn);
            destination.SetActive(Application.isPlaying ? cut > 0 : destinationWasOn);
            return shown;
        }

        bool CaptureRoot(bool ofSource, ref RenderTexture picture)
        {
            source.SetActive(ofSource);
            destination.SetActive(!ofSource);
            Camera current = view != null ? view : Camera.main;
            if (current != null) Capture(current, ref picture);
            return current != null;
        }
    }
}
