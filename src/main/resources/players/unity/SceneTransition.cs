namespace Wipeline.{{class}}
{
    using global::System.Collections;
    using global::UnityEngine;
    using global::UnityEngine.SceneManagement;

    /// <summary>Plays over a change of scene. Put it on a root object of its own, which then outlives its scene.</summary>
    [ExecuteAlways, AddComponentMenu("Wipeline/{{class}}/Scene Transition")]
    public sealed class SceneTransition : TransitionPlayer
    {
        [Tooltip("While a scene changes, hide every canvas and keep clicks from it. Off uses the sorting order.")]
        public bool coversInterface = true;

        bool loading;
        bool frozen;

        protected override bool CoversInterface { get { return coversInterface && loading; } }

        /// <summary>A design that covers the screen waits there for the scene; any other starts once it is ready.</summary>
        public void LoadScene(string scene)
        {
            if (!loading) StartCoroutine(Change(scene));
        }

        protected override bool CaptureSides()
        {
            Camera view = Camera.main;
            bool shown = frozen || (cut > 0 && cut < 1);
            if (shown && view != null)
            {
                if (!frozen) Capture(view, ref fromPicture);
                Capture(view, ref toPicture);
            }
            return shown && toPicture != null;
        }

        IEnumerator Change(string scene)
        {
            AsyncOperation load = SceneManager.LoadSceneAsync(scene);
            if (load == null) yield break;
            loading = true;
            load.allowSceneActivation = false;
            DontDestroyOnLoad(gameObject);
            Seek(0);
            bool covers = CoveredAt >= 0;
            hold = covers;
            if (covers) Play();
            // Unity stops at 0.9 until the scene may be activated.
            while (load.progress < 0.9f || (covers && cut < CoveredAt)) yield return null;
            if (Camera.main != null) Capture(Camera.main, ref fromPicture);
            frozen = true;
            load.allowSceneActivation = true;
            while (!load.isDone) yield return null;
            hold = false;
            if (!covers) Play();
            while (IsPlaying) yield return null;
            frozen = loading = false;
        }
    }
}
