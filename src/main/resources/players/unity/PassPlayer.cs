namespace Wipeline.{{class}}
{
    using global::System;
    using global::UnityEngine;
    using global::UnityEngine.Rendering;

    /// <summary>Draws the transition's passes, each into a texture that those after it read. A plain wipe has none.</summary>
    sealed class PassPlayer
    {
        sealed class Pass
        {
            public string buffer = "";
            public int shrink = 1, columns = 1, rows = 1;
            public bool halfFloat = false;
            public Mesh quads;
            public RenderTexture target;
        }

        readonly Pass[] passes =
        {
            {{#passes}}
            new Pass { buffer = "{{buffer}}", shrink = {{shrink}}, halfFloat = {{halfFloat}}, columns = {{columns}}, rows = {{rows}} },
            {{/passes}}
        };
        Material material;

        /// <summary>Draws them with the values of the transition's material, and gives it the results.</summary>
        public void Draw(Material last, int width, int height)
        {
            for (int index = 0; index < passes.Length; index++)
            {
                Pass pass = passes[index];
                if (material == null) material = new Material(Shader.Find("Hidden/Wipeline/{{class}}")) { hideFlags = HideFlags.HideAndDontSave };
                if (pass.quads == null) pass.quads = Grid(pass.columns, pass.rows);
                if (pass.target != null) RenderTexture.ReleaseTemporary(pass.target);
                pass.target = RenderTexture.GetTemporary(
                    (width + pass.shrink - 1) / pass.shrink, (height + pass.shrink - 1) / pass.shrink, 0,
                    pass.halfFloat ? RenderTextureFormat.ARGBHalf : RenderTextureFormat.ARGB32, RenderTextureReadWrite.Linear);
                pass.target.filterMode = FilterMode.Bilinear;
                pass.target.wrapMode = TextureWrapMode.Clamp;
                material.CopyPropertiesFromMaterial(last);
                RenderTexture before = RenderTexture.active;
                RenderTexture.active = pass.target;
                GL.Clear(false, true, new Color(0, 0, 0, 0));
                GL.PushMatrix();
                GL.LoadOrtho();
                material.SetPass(index);
                Graphics.DrawMeshNow(pass.quads, Matrix4x4.identity);
                GL.PopMatrix();
                RenderTexture.active = before;
                last.SetTexture(pass.buffer, pass.target);
            }
        }

        public void Release(Action<global::UnityEngine.Object> discard)
        {
            discard(material);
            material = null;
            foreach (Pass pass in passes)
            {
                if (pass.target != null) RenderTexture.ReleaseTemporary(pass.target);
                discard(pass.quads);
                pass.target = null;
                pass.quads = null;
            }
        }

        /// <summary>Separate quads. Each corner is its quad's column and row, plus 0 or a half.</summary>
        static Mesh Grid(int columns, int rows)
        {
            int[] quad = { 0, 1, 2, 2, 1, 3 };
            var corners = new Vector3[4 * columns * rows];
            var triangles = new int[6 * columns * rows];
            for (int i = 0; i < corners.Length; i++) corners[i] = new Vector3(i / 4 % columns + i % 2 * 0.5f, i / 4 / columns + i % 4 / 2 * 0.5f, 0);
            for (int i = 0; i < triangles.Length; i++) triangles[i] = 4 * (i / 6) + quad[i % 6];
            return new Mesh { hideFlags = HideFlags.HideAndDontSave, indexFormat = IndexFormat.UInt32, vertices = corners, triangles = triangles };
        }
    }
}
