// The part of Unity's API that the exported scripts use, so that they can be compiled without Unity.
// The signatures follow Unity's published C# reference source for 6000.7, except RawImage, which is uGUI's.
using System;
using System.Collections;

namespace UnityEngine
{
    public class Object
    {
        public HideFlags hideFlags { get; set; }
        public static void Destroy(Object obj) {}
        public static void DestroyImmediate(Object obj) {}
        public static void DontDestroyOnLoad(Object target) {}
    }
    public class Component : Object
    {
        public GameObject gameObject { get { return null; } }
        public T GetComponent<T>() { return default(T); }
    }
    public class Behaviour : Component {}
    public class MonoBehaviour : Behaviour { public Coroutine StartCoroutine(IEnumerator routine) { return null; } }
    public sealed class Coroutine {}
    public sealed class GameObject : Object
    {
        public GameObject(string name, params Type[] components) {}
        public bool activeSelf { get { return true; } }
        public void SetActive(bool value) {}
        public T GetComponent<T>() { return default(T); }
    }
    public sealed class Camera : Behaviour
    {
        public static Camera main { get { return null; } }
        public bool allowHDR { get; set; }
        public int cullingMask { get; set; }
        public int pixelWidth { get { return 0; } }
        public int pixelHeight { get { return 0; } }
        public RenderTexture targetTexture { get; set; }
        public void Render() {}
    }
    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get; set; }
        public int sortingOrder { get; set; }
    }
    public class Texture : Object
    {
        public virtual int width { get; set; }
        public virtual int height { get; set; }
        public FilterMode filterMode { get; set; }
        public TextureWrapMode wrapMode { get; set; }
    }
    public class RenderTexture : Texture
    {
        public RenderTexture(int width, int height, int depth, RenderTextureFormat format) {}
        public int antiAliasing { get; set; }
        public static RenderTexture active { get; set; }
        public static RenderTexture GetTemporary(int width, int height, int depthBuffer, RenderTextureFormat format, RenderTextureReadWrite readWrite) { return null; }
        public static void ReleaseTemporary(RenderTexture temp) {}
    }
    public enum FilterMode { Bilinear = 1 }
    public enum TextureWrapMode { Clamp = 1 }
    public enum RenderTextureFormat { ARGB32 = 0, ARGBHalf = 2, Default = 7, DefaultHDR = 9 }
    public enum RenderTextureReadWrite { Linear = 1 }
    public sealed class Shader : Object { public static Shader Find(string name) { return null; } }
    public sealed class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
    }
    public sealed class GL
    {
        public static void Clear(bool clearDepth, bool clearColor, Color backgroundColor) {}
        public static void PushMatrix() {}
        public static void PopMatrix() {}
        public static void LoadOrtho() {}
    }
    public class Graphics { public static void DrawMeshNow(Mesh mesh, Matrix4x4 matrix) {} }
    public struct Matrix4x4 { public static Matrix4x4 identity { get { return default(Matrix4x4); } } }
    public struct Vector3 { public Vector3(float x, float y, float z) {} }
    public class Material : Object
    {
        public Material(Material source) {}
        public Material(Shader shader) {}
        public bool SetPass(int pass) { return true; }
        public void CopyPropertiesFromMaterial(Material mat) {}
        public void SetFloat(string name, float value) {}
        public void SetVector(string name, Vector4 value) {}
        public void SetTexture(string name, Texture value) {}
    }
    public class AsyncOperation
    {
        public bool isDone { get { return true; } }
        public float progress { get { return 1; } }
        public bool allowSceneActivation { get; set; }
    }
    public struct Vector2 { public float x, y; }
    public struct Vector4 { public Vector4(float x, float y, float z, float w) {} }
    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }
    public struct LayerMask
    {
        public static implicit operator int(LayerMask mask) { return 0; }
        public static implicit operator LayerMask(int intVal) { return default(LayerMask); }
    }
    public struct Mathf
    {
        public static float Clamp01(float value) { return value; }
        public static float Min(float a, float b) { return a; }
        public static float Max(float a, float b) { return a; }
        public static int Max(int a, int b) { return a; }
        public static float MoveTowards(float current, float target, float maxDelta) { return target; }
    }
    public class Application { public static bool isPlaying { get { return true; } } }
    public sealed class QualitySettings { public static int antiAliasing { get; set; } }
    public class Time
    {
        public static float deltaTime { get { return 0; } }
        public static float unscaledDeltaTime { get { return 0; } }
    }
    public enum HideFlags { HideAndDontSave = 61 }
    public enum RenderMode { ScreenSpaceOverlay }
    public sealed class ExecuteAlways : Attribute {}
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) {} }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) {} }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) {} }

    namespace Events { public class UnityEvent { public void Invoke() {} } }
    namespace SceneManagement { public class SceneManager { public static AsyncOperation LoadSceneAsync(string sceneName) { return null; } } }
    namespace UI
    {
        public class GraphicRaycaster : MonoBehaviour {}
        public class RawImage : MonoBehaviour
        {
            public virtual Material material { get; set; }
            public virtual bool raycastTarget { get; set; }
        }
    }
    namespace Rendering
    {
        public enum IndexFormat { UInt32 = 1 }
        public abstract class RenderPipelineAsset : Object {}
        public sealed class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline { get { return null; } } }
        public abstract class RenderPipeline
        {
            public class StandardRequest { public RenderTexture destination = null; }
            public static bool SupportsRenderRequest<RequestData>(Camera camera, RequestData data) { return true; }
            public static void SubmitRenderRequest<RequestData>(Camera camera, RequestData data) {}
        }
    }
}
